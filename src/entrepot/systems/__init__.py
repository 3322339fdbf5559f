"""The rules, one folder per system. A system calls only those below it."""
