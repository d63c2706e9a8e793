"""Is the resident all right: status, stillness, outings, nights and slow change."""
