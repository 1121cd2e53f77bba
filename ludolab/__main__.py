from ludolab.command import main

main()
