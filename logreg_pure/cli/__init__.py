"""The command line: arguments and printing, and nothing that Python users cannot call.

arguments   what can be typed
main        the commands
fit         the command `fit`
outputs     the guard against writing over data
"""
