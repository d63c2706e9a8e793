"""The travel branch: episodes, their images, and the pattern of each."""
