"""For learning.

demo             six points, trained from zeros
course           nine lessons, each a plain script; runner lists and runs them
exercises        a starter with nine functions to write, and its checker
gradient_check   a gradient against the measured slope of a cost
"""
