"""The small languages that appear inside inputs, each parsed in one place."""
