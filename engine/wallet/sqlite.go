package wallet

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3" // the driver
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations take the schema from one version to the next, starting from none.
// The version is SQLite's user_version, so that the file holds no row outside the hash chain.
var migrations = func() (steps []string) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	for _, name := range names {
		text, _ := migrationFiles.ReadFile(name)
		steps = append(steps, string(text))
	}
	return steps
}()

// journalID spells "roul" in the file's header.
const journalID = 0x726f756c

func openDB(path string, options url.Values) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	options.Set("_busy_timeout", "2000")
	return sql.Open("sqlite3", (&url.URL{Scheme: "file", Path: path, RawQuery: options.Encode()}).String())
}

// openWriter opens the one writing connection of a file that exists.
func openWriter(path string) (*sql.DB, error) {
	db, err := openDB(path, url.Values{
		"mode": {"rw"}, "_journal_mode": {"WAL"}, "_synchronous": {"FULL"}, "_txlock": {"immediate"},
		"_foreign_keys": {"on"}, "_recursive_triggers": {"on"},
	})
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	// A misspelt option is ignored without a word, so they are read back.
	var sound bool
	err = db.QueryRow(`SELECT journal_mode = 'wal' AND synchronous = 2 AND foreign_keys AND recursive_triggers
		FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_recursive_triggers`).Scan(&sound)
	if err == nil && !sound {
		err = errors.New("SQLite did not take the settings that make commits durable")
	}
	if err == nil {
		_, err = db.Exec(`PRAGMA journal_size_limit = 16777216`)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// version returns the schema version of a journal or a pack, and refuses any other file.
func version(db *sql.DB, wantID int) (int, error) {
	var id, version int
	if err := db.QueryRow(`SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&id, &version); err != nil {
		return 0, err
	}
	if id == packID && wantID == journalID {
		return 0, &Locked{errors.New("the journal is a backup that was copied here by hand"), "Move it out of the folder, and bring it back with roulette restore."}
	}
	if id != wantID || version < 1 {
		return 0, &Locked{errForeign, adviseRestore}
	}
	if version > len(migrations) {
		return 0, &Locked{fmt.Errorf("the journal has format %d, and this program knows only up to %d", version, len(migrations)),
			"Install the newer roulette that wrote it."}
	}
	return version, nil
}

// migrate brings the schema up to date in one transaction.
func migrate(db *sql.DB, from int) error {
	if from == len(migrations) {
		return nil
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	mark := fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, journalID, len(migrations))
	for _, step := range append(migrations[from:len(migrations):len(migrations)], mark) {
		if _, err := tx.Exec(step); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}
