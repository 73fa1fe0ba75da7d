"""What the scripts and the pytest driver share. They know abide by its command line alone."""
