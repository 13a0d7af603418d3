CREATE TABLE entries (
    seq       INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    kind      TEXT    NOT NULL,
    key       TEXT    NOT NULL,
    request   TEXT    NOT NULL,
    actor     TEXT    NOT NULL,
    round     INTEGER NOT NULL,
    body      TEXT    NOT NULL,
    postings  TEXT    NOT NULL,
    hash      BLOB    NOT NULL CHECK (length(hash) = 32),
    signature BLOB    NOT NULL CHECK (length(signature) = 64)
) STRICT;

-- Each index costs a page in every commit that it covers, so each leaves out what it can.
CREATE UNIQUE INDEX entries_by_key ON entries (key) WHERE key <> '';
CREATE INDEX entries_by_time ON entries (at) WHERE kind <> 'settle';
CREATE INDEX events_by_kind ON entries (kind, seq) WHERE kind NOT IN ('reserve', 'settle');
CREATE INDEX events ON entries (seq) WHERE kind NOT IN ('reserve', 'settle', 'checkpoint');

CREATE TRIGGER entries_are_not_changed BEFORE UPDATE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the journal is append-only');
END;

CREATE TRIGGER entries_are_not_removed BEFORE DELETE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the journal is append-only');
END;

CREATE TRIGGER entries_are_sound BEFORE INSERT ON entries
BEGIN
    SELECT RAISE(ABORT, 'an entry must follow the last one')
    WHERE NEW.seq <> coalesce((SELECT max(seq) FROM entries), 0) + 1;

    -- The unique index alone would let REPLACE remove the entry that has the key.
    SELECT RAISE(ABORT, 'that key is taken')
    FROM entries WHERE key = NEW.key AND key <> '';

    SELECT CASE
        WHEN sum(value ->> 1) <> 0 THEN RAISE(ABORT, 'postings must sum to zero')
        WHEN max(value ->> 2 < 0 AND value ->> 0 NOT IN ('house', 'cash')) THEN RAISE(ABORT, 'no seat may go below zero')
    END FROM json_each(NEW.postings);
END;
