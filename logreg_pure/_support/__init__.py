"""What the maths needs and a student can skip: checks, interpreter differences, text, types."""
