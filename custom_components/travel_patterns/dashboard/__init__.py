"""What the cards get over the websocket. `frontend/src/api.ts` describes each message."""
