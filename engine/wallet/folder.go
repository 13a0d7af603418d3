package wallet

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/gofrs/flock"

	"roulette/engine/books"
	"roulette/engine/durable"
)

// The files of a data folder.
const (
	JournalFile = "journal.db"
	KeyFile     = "table.key"
	BackupDir   = "backups"
	lockFile    = "table.lock"
	// A new journal and key are built under this ending. Renaming the journal
	// is the moment at which the table exists.
	draft = ".new"
)

// Lock makes the folder private and this process its only writer.
func Lock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("%s: %w", dir, ErrInUse)
	}
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(dir, 0o700); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return lock, nil
}

// Exists reports whether the folder holds a table, or any remains of one.
func Exists(dir string) bool {
	remains := []string{JournalFile, JournalFile + "-wal", KeyFile, BackupDir, swapDir}
	return slices.ContainsFunc(remains, func(name string) bool { return present(dir, name) })
}

func present(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
}

// Create makes a key, and a journal that begins with genesis, whose Signer it
// fills in. A power cut leaves a whole table or none.
func Create(dir string, entropy io.Reader, at books.Millis, actor string, genesis *books.Genesis) (err error) {
	defer func() { err = Explain(err) }()
	lock, err := Lock(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if Exists(dir) {
		return fmt.Errorf("%s already holds a table", dir)
	}
	seed := make([]byte, ed25519.SeedSize)
	if _, err := io.ReadFull(entropy, seed); err != nil {
		return err
	}
	w := &Wallet{key: ed25519.NewKeyFromSeed(seed)}
	genesis.Signer = signerOf(w.key)
	first, err := w.Prepare(State{Books: &books.Books{}}, &books.Entry{At: at, Actor: actor, Body: genesis})
	if err != nil {
		return err
	}
	journal, key := filepath.Join(dir, JournalFile), filepath.Join(dir, KeyFile)
	if err := w.draft(journal+draft, first); err != nil {
		return err
	}
	if err := durable.WriteFile(key+draft, encodeKey(w.key)); err != nil {
		return err
	}
	if err := durable.Rename(journal+draft, journal); err != nil {
		return err
	}
	return errors.Join(durable.Rename(key+draft, key), durable.Sync(filepath.Join(dir, "..")))
}

func (w *Wallet) draft(path string, first *Write) error {
	for _, ending := range []string{"", "-wal", "-shm", "-journal"} {
		if err := os.RemoveAll(path + ending); err != nil {
			return err
		}
	}
	// SQLite gives its side files the mode of this one.
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	if err := w.connect(path, 0); err != nil {
		return err
	}
	err := w.Commit(first)
	if err == nil { // Closing would do this too, but would not tell if it failed.
		_, err = w.writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return errors.Join(err, w.writer.Close())
}

func (w *Wallet) connect(path string, version int) (err error) {
	w.path = path
	if w.file, err = os.Stat(path); err != nil {
		return err
	}
	if w.writer, err = openWriter(path); err != nil {
		return err
	}
	if err = migrate(w.writer, version); err == nil {
		w.insert, err = w.writer.Prepare(`INSERT INTO entries (` + columns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	}
	if err != nil {
		return errors.Join(err, w.writer.Close())
	}
	return nil
}

// Open takes a data folder for writing, and returns it with the books as they
// stand. It never creates or resets a journal: see ErrNoTable and Locked.
func Open(dir string) (*Wallet, State, error) {
	if !Exists(dir) {
		return nil, State{}, fmt.Errorf("%s: %w", dir, ErrNoTable)
	}
	lock, err := Lock(dir)
	if err != nil {
		return nil, State{}, Explain(err)
	}
	if _, err := finishSwap(dir); err != nil {
		return nil, State{}, errors.Join(Explain(err), lock.Unlock())
	}
	reader, err := openJournal(dir)
	if err != nil {
		return nil, State{}, errors.Join(Explain(err), lock.Unlock())
	}
	w := &Wallet{Reader: reader, lock: lock}
	state, err := w.load(dir)
	if err != nil {
		return nil, State{}, errors.Join(Explain(err), reader.Close(), lock.Unlock())
	}
	return w, state, nil
}

func (w *Wallet) load(dir string) (State, error) {
	state, err := w.State()
	if err != nil {
		return state, err
	}
	if key := filepath.Join(dir, KeyFile); !present(dir, KeyFile) && present(dir, KeyFile+draft) {
		if err := durable.Rename(key+draft, key); err != nil {
			return state, err
		}
	}
	if w.key, err = ReadKey(dir, state.Books.Signer); err != nil {
		return state, err
	}
	return state, w.connect(filepath.Join(dir, JournalFile), w.version)
}

func signerOf(key ed25519.PrivateKey) string { return hex.EncodeToString(key[ed25519.SeedSize:]) }
