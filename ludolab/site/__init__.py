"""The pupils' site: the engine under Pyodide, behind the same front-end modules as the notebooks."""
