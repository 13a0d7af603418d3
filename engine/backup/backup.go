// Package backup copies a whole table to one file, and brings it back: the
// journal, which holds the staff, and with it the settings and the key.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"roulette/engine/audit"
	"roulette/engine/durable"
	"roulette/engine/settings"
	"roulette/engine/wallet"
)

const (
	// Ending is that of the backups that the program names itself.
	Ending = ".backup"
	// partial begins the name of a backup that has not yet passed its audit.
	partial = ".partial-backup-"
	// spareBytes stays free, so that a backup never stops the betting by filling the disk.
	spareBytes = 32 << 20
)

// Progress is told how many entries have been audited. It may be nil.
type Progress func(done, total int64)

// Write backs a table up, running or not, to a new file that only its owner
// can read. The file has its name only once it is audited and on the disk.
func Write(ctx context.Context, dir, path string, progress Progress) (audit.Report, error) {
	journal, err := wallet.OpenReader(dir)
	if err != nil {
		return audit.Report{}, err
	}
	defer journal.Close()
	files, err := filesOf(dir, journal)
	if err != nil {
		return audit.Report{}, err
	}
	if err := errors.Join(isNew(path), hasRoom(filepath.Dir(path), journalBytes(dir))); err != nil {
		return audit.Report{}, err
	}
	file, err := os.CreateTemp(filepath.Dir(path), partial)
	if err != nil {
		return audit.Report{}, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := journal.Pack(ctx, file.Name(), files); err != nil {
		return audit.Report{}, wallet.Explain(err)
	}
	if err := file.Sync(); err != nil {
		return audit.Report{}, err
	}
	report, err := Check(ctx, file.Name(), progress)
	if err != nil {
		return report, fmt.Errorf("the copy is not sound, so no backup was made: %w", err)
	}
	if err := isNew(path); err != nil {
		return report, err
	}
	return report, durable.Rename(file.Name(), path)
}

// filesOf reads what a table needs besides its journal. A settings file that
// would be refused is left out: a restore then takes the journal's settings.
func filesOf(dir string, journal *wallet.Reader) (wallet.Files, error) {
	state, err := journal.State()
	if err != nil {
		return nil, wallet.Explain(err)
	}
	if _, err := wallet.ReadKey(dir, state.Books.Signer); err != nil {
		return nil, err
	}
	files := wallet.Files{}
	if files[wallet.KeyFile], err = os.ReadFile(filepath.Join(dir, wallet.KeyFile)); err != nil {
		return nil, err
	}
	if s, loadErr := settings.Load(dir); loadErr == nil && state.Books.Allows(s) == nil {
		files[settings.FileName], err = os.ReadFile(filepath.Join(dir, settings.FileName))
	}
	return files, err
}

func isNew(path string) error {
	_, err := os.Lstat(path)
	if err == nil {
		return fmt.Errorf("%s exists, and a backup overwrites nothing: give another name, or a folder", path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func journalBytes(dir string) (bytes int64) {
	for _, ending := range []string{"", "-wal"} {
		if file, err := os.Stat(filepath.Join(dir, wallet.JournalFile+ending)); err == nil {
			bytes += file.Size()
		}
	}
	return bytes
}

func hasRoom(dir string, bytes int64) error {
	free, err := durable.FreeBytes(dir)
	if err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	if need := bytes + spareBytes; free < need {
		return fmt.Errorf("the disk of %s is too full: %d MB must be free", dir, need>>20+1)
	}
	return nil
}

// Check audits a backup, and checks its indexes and its key.
func Check(ctx context.Context, path string, progress Progress) (audit.Report, error) {
	journal, files, err := wallet.OpenPack(path)
	if err != nil {
		return audit.Report{}, err
	}
	defer journal.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	fileFault := make(chan error, 1)
	go func() { fileFault <- journal.CheckFile(ctx) }()
	report, err := audit.Run(ctx, journal, audit.Options{Progress: progress})
	if err != nil {
		return report, err
	}
	if !report.OK {
		return report, report.Fault
	}
	if _, err := wallet.ParseKey(files[wallet.KeyFile], report.Signer); err != nil {
		return report, err
	}
	return report, <-fileFault
}
