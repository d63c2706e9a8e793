"""Home Assistant's side of "is she all right?"."""
