package wallet

import (
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"math"
	"net/url"
	"os"
	"path/filepath"

	"roulette/engine/books"
)

// Last stands for the newest entry, wherever a Seq is an upper bound.
const Last books.Seq = math.MaxInt64

const (
	columns = `seq, at, kind, key, request, actor, round, body, postings, hash, signature`
	// A long read would keep the write-ahead log from being reused, so scans
	// read this many rows at a time.
	scanRows = 256
)

// Reader reads a journal, beside its writer or without one. It is safe for concurrent use.
type Reader struct {
	db      *sql.DB
	version int
}

// OpenReader opens the journal of a data folder for reading, even on a write-protected disk.
func OpenReader(dir string) (*Reader, error) {
	r, err := openJournal(dir)
	// SQLite wants to make side files even to read. Where it cannot, and there
	// is no log, no writer is at work and the file is the whole journal.
	path := filepath.Join(dir, JournalFile)
	if log, statErr := os.Stat(path + "-wal"); DiskFault(err) != nil && (statErr != nil || log.Size() == 0) {
		r, err = openReader(path, url.Values{"immutable": {"1"}}, journalID)
	}
	return r, Explain(err)
}

func openJournal(dir string) (*Reader, error) {
	if !Exists(dir) {
		return nil, fmt.Errorf("%s: %w", dir, ErrNoTable)
	}
	if present(dir, swapDir) {
		return nil, &Locked{errors.New("a restore has not finished"), "Start the table, which finishes it."}
	}
	path := filepath.Join(dir, JournalFile)
	switch file, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, &Locked{fmt.Errorf("%s is missing", path), adviseRestore}
	case err != nil:
		return nil, err
	case file.Size() == 0: // SQLite would delete the log beside it, which may be all that is left.
		return nil, &Locked{errForeign, adviseRestore}
	}
	return openReader(path, url.Values{}, journalID)
}

func openReader(path string, options url.Values, id int) (*Reader, error) {
	options.Set("mode", "ro")
	db, err := openDB(path, options)
	if err != nil {
		return nil, err
	}
	version, err := version(db, id)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Reader{db, version}, nil
}

// Close ends the reader.
func (r *Reader) Close() error { return r.db.Close() }

// clause is the fixed end of a query. Values only ever travel as its parameters.
type clause string

func (r *Reader) rows(where clause, values ...any) ([]Row, error) {
	found, err := r.db.Query(`SELECT `+columns+` FROM entries `+string(where), values...)
	if err != nil {
		return nil, err
	}
	defer found.Close()
	var rows []Row
	for found.Next() {
		var row Row
		var hash, signature sql.RawBytes
		err := found.Scan(&row.Seq, &row.At, &row.Kind, &row.Key, &row.Request, &row.Actor, &row.Round, &row.Body, &row.Postings, &hash, &signature)
		if err == nil && (len(hash) != len(row.Hash) || len(signature) != len(row.Signature)) {
			err = errHash
		}
		if err != nil {
			return rows, &EntryError{row.Seq, err}
		}
		row.Hash, row.Signature = Hash(hash), Signature(signature)
		rows = append(rows, row)
	}
	return rows, found.Err()
}

func (r *Reader) row(where clause, values ...any) (*Row, error) {
	rows, err := r.rows(where+` LIMIT 1`, values...)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, ErrNotFound
	}
	return &rows[0], nil
}

// Row returns one entry.
func (r *Reader) Row(seq books.Seq) (*Row, error) { return r.row(`WHERE seq = ?`, seq) }

// Keyed returns the entry with that key.
func (r *Reader) Keyed(key string) (*Row, error) { return r.row(`WHERE key = ? AND key <> ''`, key) }

// Head returns the newest entry's signed hash.
func (r *Reader) Head() (Head, error) {
	row, err := r.row(`ORDER BY seq DESC`)
	if errors.Is(err, ErrNotFound) {
		return Head{}, &EntryError{1, errors.New("it is missing: the journal has no entries")}
	}
	if err != nil {
		return Head{}, err
	}
	return row.Head, nil
}

// Scan yields the entries from first to last, in order and in batches. After
// an error, which may come with the rows before it, it ends.
func (r *Reader) Scan(first, last books.Seq) iter.Seq2[[]Row, error] {
	return func(yield func([]Row, error) bool) {
		for from := first; ; {
			rows, err := r.rows(`WHERE seq BETWEEN ? AND ? ORDER BY seq LIMIT ?`, from, last, scanRows)
			if len(rows) == 0 && err == nil || !yield(rows, err) || err != nil || len(rows) < scanRows {
				return
			}
			from = rows[len(rows)-1].Seq + 1
		}
	}
}

// Events returns, newest first, up to limit entries before one, leaving out
// reserves, settles and checkpoints.
func (r *Reader) Events(before books.Seq, limit int) ([]Row, error) {
	return r.rows(`INDEXED BY events WHERE kind NOT IN ('reserve', 'settle', 'checkpoint') AND seq < ? ORDER BY seq DESC LIMIT ?`, before, limit)
}

// OfKind returns, newest first, up to limit entries before one. It does not
// serve reserves and settles: see Round.
func (r *Reader) OfKind(kind books.Kind, before books.Seq, limit int) ([]Row, error) {
	return r.rows(`INDEXED BY events_by_kind WHERE kind NOT IN ('reserve', 'settle') AND kind = ? AND seq < ? ORDER BY seq DESC LIMIT ?`, kind, before, limit)
}

// Nth returns the first, second or a later entry of a kind that OfKind serves.
func (r *Reader) Nth(kind books.Kind, n int64) (*Row, error) {
	return r.row(`WHERE seq = (SELECT seq FROM entries INDEXED BY events_by_kind
		WHERE kind NOT IN ('reserve', 'settle') AND kind = ? ORDER BY seq LIMIT 1 OFFSET ?)`, kind, n-1)
}

// Before returns the last entry at or before a time, leaving out settles: a
// round belongs to the time of its reserve.
func (r *Reader) Before(at books.Millis) (*Row, error) {
	return r.row(`WHERE kind <> 'settle' AND at <= ? ORDER BY at DESC, seq DESC`, at)
}

// From returns the first entry at or after a time, leaving out settles.
func (r *Reader) From(at books.Millis) (*Row, error) {
	return r.row(`WHERE kind <> 'settle' AND at >= ? ORDER BY at, seq`, at)
}
