"""The lessons. Each is a plain script on the public names: copy it, change it, run it."""
