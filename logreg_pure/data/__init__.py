"""From a file to named rows, and from named rows to terms.

Files, on CPython and PyPy:

files       read_csv
lines       lines of text to rows of cells
layout      the delimiter, and where the table is
header      which row names the columns
cells       what a column's cells mean
writing     cells, written so that they stay text

Named rows, everywhere:

frame       any kind of rows, seen by column
records     what the user asks for
selection   which rows and classes a fit uses
inputs      which columns
features    the terms that a user asks for
remarks     what was assumed or left out, in words
screening   columns that are no measurement
counts      the cases that rows stand for; weights checks what says so
suspects    rows and targets that are not what they seem
tables      counts that would be misread as single cases
target      the classes
terms       the encoding that the training rows call for
encoding    that encoding, applied to any rows
words       word counts
levels      which level a cell is
"""
