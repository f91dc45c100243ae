"""Nine functions for a student to write, and a check that says what went wrong.

starter    the file that the student gets
problems   the inputs for each function, and its right answers
slips      what each usual mistake would return, and that mistake in words
marking    the check
"""
