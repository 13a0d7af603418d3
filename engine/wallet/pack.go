package wallet

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
)

// A pack is a copy of the journal with a second table that holds small files.
// Its header spells "roub", so that it cannot be put in a journal's place by
// hand, which would let round and slip numbers repeat.
const packID = 0x726f7562

// ErrNotBackup means that a file is no pack.
var ErrNotBackup = errors.New("it is not a roulette backup, or it is damaged")

// Files are small files of a data folder, by name.
type Files map[string][]byte

// Pack writes the journal as it stands, and the files, into the empty file at
// path. The writer is not held up. The caller syncs the file.
func (r *Reader) Pack(ctx context.Context, path string, files Files) error {
	path, err := filepath.Abs(path) // SQLite would read a name that begins with file: as a URI.
	if err != nil {
		return err
	}
	if _, err := r.db.ExecContext(ctx, `VACUUM INTO ?`, path); err != nil {
		return err
	}
	return editCopy(path, func(db *sql.DB) error {
		_, err := db.Exec(fmt.Sprintf(`PRAGMA application_id = %d; CREATE TABLE files (name TEXT NOT NULL, contents BLOB NOT NULL) STRICT`, packID))
		for name, contents := range files {
			if err == nil {
				_, err = db.Exec(`INSERT INTO files VALUES (?, ?)`, name, contents)
			}
		}
		return err
	})
}

// OpenPack opens a pack for reading, and returns its files.
func OpenPack(path string) (*Reader, Files, error) {
	r, err := openReader(path, url.Values{"immutable": {"1"}}, packID)
	if err != nil {
		if errors.Is(err, errForeign) || isDamage(err) {
			err = ErrNotBackup
		}
		return nil, nil, err
	}
	files, err := r.files()
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("%w: %w", ErrNotBackup, err), r.Close())
	}
	return r, files, nil
}

func (r *Reader) files() (Files, error) {
	found, err := r.db.Query(`SELECT name, contents FROM files WHERE length(contents) <= 1 << 20 LIMIT 16`)
	if err != nil {
		return nil, err
	}
	defer found.Close()
	files := Files{}
	for found.Next() {
		var name string
		var contents []byte
		if err := found.Scan(&name, &contents); err != nil {
			return nil, err
		}
		files[name] = contents
	}
	return files, found.Err()
}

// Unpack turns a copy of a pack into a journal. The files are wiped from it,
// since a journal may be handed to an auditor and a key may not.
func Unpack(path string) error {
	return editCopy(path, func(db *sql.DB) error {
		_, err := db.Exec(fmt.Sprintf(`PRAGMA secure_delete = on; DROP TABLE files; PRAGMA application_id = %d`, journalID))
		return err
	})
}

// editCopy changes a file that is thrown away unless all goes well, and so needs no side files.
func editCopy(path string, edit func(*sql.DB) error) error {
	db, err := openDB(path, url.Values{"mode": {"rw"}, "_journal_mode": {"OFF"}, "_synchronous": {"OFF"}})
	if err != nil {
		return err
	}
	return errors.Join(edit(db), db.Close())
}

// CheckFile checks what an audit does not read: the file's pages and its indexes.
func (r *Reader) CheckFile(ctx context.Context) error {
	var finding string
	if err := r.db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&finding); err != nil || finding == "ok" {
		return err
	}
	return fmt.Errorf("the file is damaged: %s", finding)
}
