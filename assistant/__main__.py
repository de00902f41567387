from assistant.cli.main import hearth

hearth(prog_name="hearth")
