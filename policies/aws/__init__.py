"""Rules by service. A folder's name is the prefix of its rules' names."""
