"""Gochoo's evaluation: the data set, the classifiers, the protocols and the metrics."""
