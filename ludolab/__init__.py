"""The `ludolab` command. Its flags are public; its modules are not."""

__all__: list[str] = []
