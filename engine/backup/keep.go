package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"roulette/engine/books"
	"roulette/engine/durable"
	"roulette/engine/wallet"
)

// An automatic backup's name begins with a serial number, since neither dates
// nor shift numbers stay in order across a wrong clock or a restore.
var automatic = regexp.MustCompile(`^(\d{6,9})-(shift-\d+-[\d-]+)` + regexp.QuoteMeta(Ending) + `$`)

type kept struct {
	name   string
	serial int
	shift  string
}

// Keep makes the backup of the last shift that closed, in the data folder of a
// table that the caller runs, and then removes the oldest beyond the table's
// keep_backups. It returns the new file's name, or "" if none was due.
func Keep(ctx context.Context, dir string, journal *wallet.Reader) (name string, err error) {
	shift, err := lastShift(journal)
	if shift == "" {
		return "", err
	}
	folder := filepath.Join(dir, wallet.BackupDir)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	all, err := tidy(folder)
	if err != nil || slices.ContainsFunc(all, func(k kept) bool { return k.shift == shift }) {
		return "", err
	}
	serial := 1
	if len(all) > 0 {
		serial = all[len(all)-1].serial + 1
	}
	name = fmt.Sprintf("%06d-%s%s", serial, shift, Ending)
	if _, err := Write(ctx, dir, filepath.Join(folder, name), nil); err != nil {
		return "", err
	}
	state, err := journal.State()
	if err = errors.Join(err, durable.Sync(dir)); err != nil {
		return name, err
	}
	for _, old := range all[:max(0, len(all)+1-state.Books.Settings.KeepBackups)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old.name)))
	}
	return name, err
}

// lastShift names the last close, or returns "" if there has been none.
func lastShift(journal *wallet.Reader) (string, error) {
	rows, err := journal.OfKind(books.KindCloseShift, wallet.Last, 1)
	if len(rows) == 0 {
		return "", err
	}
	entry, err := rows[0].Entry()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("shift-%d-%s", entry.Body.(*books.CloseShift).Summary.Number, entry.At.Time().Format("2006-01-02-150405")), nil
}

// tidy removes what a backup that was cut short left, and lists the automatic
// backups, oldest first. Files that a person put there are neither.
func tidy(folder string) (all []kept, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if parts := automatic.FindStringSubmatch(file.Name()); parts != nil {
			serial, _ := strconv.Atoi(parts[1])
			all = append(all, kept{file.Name(), serial, parts[2]})
		} else if strings.HasPrefix(file.Name(), partial) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	slices.SortFunc(all, func(a, b kept) int { return cmp.Compare(a.serial, b.serial) })
	return all, err
}
