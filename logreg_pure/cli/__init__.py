"""The command line, from a CSV file to an answer.

main      the arguments
table     a file's delimiter, decimal mark and rows
header    which row names the columns
cells     what one cell means
columns   a column of cells, and the terms that it becomes
dataset   which columns, rows and classes a fit uses
fit, report, predict   the commands
"""
