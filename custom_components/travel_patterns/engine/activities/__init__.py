"""Learns the resident's activities by flocking (Lapalu et al., 2013), and recognises them."""
