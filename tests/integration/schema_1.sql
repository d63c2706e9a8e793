-- A home's file at schema version 1, with an acknowledged alert. Every later version must open it.
CREATE TABLE records (time REAL NOT NULL, type TEXT NOT NULL, json TEXT NOT NULL);
CREATE INDEX records_by_type ON records (type, time);
CREATE TABLE readings (time REAL NOT NULL, sensor TEXT NOT NULL, is_on INTEGER);
CREATE INDEX readings_by_time ON readings (time);
CREATE TABLE state (key TEXT PRIMARY KEY, json TEXT NOT NULL);
PRAGMA user_version = 1;
INSERT INTO state VALUES
('tally', '{"since": "2031-01-15T00:00:00+01:00", "counts": {"direct": 1}, "wandering_seconds": 420,
  "last_episode": {"type": "episode", "time": "2031-01-15T09:00:14+01:00",
    "start": "2031-01-15T09:00:00+01:00", "end": "2031-01-15T09:00:02+01:00",
    "path": ["hall", "kitchen"], "pattern": "direct", "confidence": 1.0, "rule_pattern": "direct"}}'),
('learned', '{"norm": null, "survey": {"habits": {
    "binary_sensor.pir_a":
      {"timing": [10, 0], "longest": 600, "signals": 61, "since": 1926100000, "has_stuck": false},
    "binary_sensor.pir_b":
      {"timing": null, "longest": 600, "signals": 0, "since": 0, "has_stuck": false}},
  "echoes": {}, "overlaps": [], "silent": [], "haunted": [], "hub": "bedroom", "doors": [["bedroom", "hall"]], "days": 1.0}}'),
('bout', '{"start": 1926240360, "last_seen": 1926240600, "rooms": ["bedroom", "hall"], "pattern": null}'),
('visits', '[[1926230000, 1926237600]]'),
('incidents', '[{"record": {"type": "wandering_started", "time": "2031-01-15T11:50:00+01:00",
    "start": "2031-01-15T11:46:00+01:00", "pattern": null, "rooms": ["bedroom", "hall"],
    "reason_key": "wandering_new_home",
    "reason_values": {"rooms": ["bedroom", "hall"], "seconds": 240}},
  "start": 1926240360, "raised_at": 1926240600, "id": "01R2Y0000000000000000000AB",
  "stage": "acknowledged", "is_escalated": false, "is_acknowledged": true, "answered_by": "Anna",
  "ended_at": 0, "news": 2, "news_at": 1926240630, "wait": 3600, "untold": {}, "missed": []}]');
