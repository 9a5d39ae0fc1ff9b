"""The commands that find a stranger, and that defend against one."""
