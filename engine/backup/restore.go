package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"roulette/engine/books"
	"roulette/engine/durable"
	"roulette/engine/settings"
	"roulette/engine/wallet"
)

// Restored is what a restore did.
type Restored struct {
	Books *books.Books // as they now stand
	AsOf  books.Millis // the time of the backup's last entry
	Aside string       // the folder that holds the old journal, if there was one
	Old   *books.Books // as that journal has them, if it is this table's and can be read
}

// Peek returns the books as a backup has them, without auditing it.
func Peek(path string) (*books.Books, error) {
	if file, err := os.Stat(path); err != nil {
		return nil, err
	} else if !file.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file: name one backup", path)
	}
	journal, _, err := wallet.OpenPack(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	defer journal.Close()
	state, err := journal.State()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %w", path, wallet.ErrNotBackup, err)
	}
	return state.Books, nil
}

// Restore makes a backup the table of a data folder, in a new epoch. The
// folder's own table is untouched until the copy has passed an audit, and is then set aside.
func Restore(ctx context.Context, dir, path string, progress Progress) (r Restored, err error) {
	backed, err := Peek(path)
	if err != nil {
		return r, err
	}
	r.Aside, err = wallet.Replace(dir, func(empty string) error {
		old := readable(dir)
		if old != nil && old.Practice != backed.Practice {
			return fmt.Errorf("%s holds a %s table and the backup a %s one: choose another folder", dir, old.Mode(), backed.Mode())
		}
		if old != nil && old.Signer == backed.Signer {
			r.Old = old
		}
		if err := unpack(ctx, path, empty, progress); err != nil {
			return fmt.Errorf("%s was not restored: %w", path, err)
		}
		return r.beginEpoch(empty, filepath.Base(path))
	})
	return r, err
}

// readable returns a folder's books, or nil. A table being restored is often past reading.
func readable(dir string) *books.Books {
	journal, err := wallet.OpenReader(dir)
	if err != nil {
		return nil
	}
	defer journal.Close()
	if state, err := journal.State(); err == nil {
		return state.Books
	}
	return nil
}

// unpack audits the copy rather than the backup, since the copy is what will be used.
func unpack(ctx context.Context, path, dir string, progress Progress) error {
	copied := filepath.Join(dir, wallet.JournalFile)
	if err := copyFile(path, copied); err != nil {
		return err
	}
	if _, err := Check(ctx, copied, progress); err != nil {
		return err
	}
	journal, files, err := wallet.OpenPack(copied)
	if err != nil {
		return err
	}
	err = journal.Close()
	for _, name := range []string{wallet.KeyFile, settings.FileName} {
		if contents, ok := files[name]; ok {
			err = errors.Join(err, durable.WriteFile(filepath.Join(dir, name), contents))
		}
	}
	return errors.Join(err, wallet.Unpack(copied))
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := source.Stat()
	if err != nil {
		return err
	}
	if err := hasRoom(filepath.Dir(to), file.Size()); err != nil {
		return err
	}
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

func (r *Restored) beginEpoch(dir, from string) (err error) {
	w, state, err := wallet.Open(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	last, err := w.Row(state.Head.Seq)
	if err != nil {
		return err
	}
	body := &books.Restore{Epoch: newEpoch(), From: strings.Map(printable, from)}
	if state, err = w.Append(state, &books.Entry{At: books.MillisOf(time.Now()), Actor: "(restore)", Body: body}); err != nil {
		return err
	}
	r.Books, r.AsOf = state.Books, last.At
	if _, err := settings.Load(dir); err != nil {
		return state.Books.Settings.Save(dir)
	}
	return nil
}

// newEpoch is 40 random bits. A count would repeat when one backup is restored
// twice, and a time when the clock is wrong. The letter keeps a spreadsheet from reading a number.
func newEpoch() books.Epoch { return books.Epoch("R" + rand.Text()[:8]) }

func printable(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return unicode.ReplacementChar
}
