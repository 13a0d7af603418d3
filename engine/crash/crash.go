// Package crash keeps a report of each panic or fatal error in the data folder.
// A report is Go's own trace of function names and addresses. Seeds, PINs and
// the key are only ever passed by reference, so it holds none of them.
package crash

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

const (
	// Dir is the folder of reports, in the data folder.
	Dir = "crashes"
	// Latest is empty until this run crashes. The next start gives it a dated name.
	Latest = "latest.txt"
	// Kept is how many reports are kept, so that a crash at every start cannot fill the disk.
	Kept = 20

	prefix = "crash-"
)

// Watch sends this process's crash report to a data folder that it holds
// locked. It returns the last run's report, if it left one, as a path in that folder.
func Watch(dir string) (report string, err error) {
	dir = filepath.Join(dir, Dir)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	latest := filepath.Join(dir, Latest)
	if file, err := os.Stat(latest); err == nil && file.Size() > 0 {
		name := prefix + file.ModTime().Format("2006-01-02-150405.000") + ".txt"
		if err := errors.Join(prune(dir), os.Rename(latest, filepath.Join(dir, name))); err != nil {
			return "", err
		}
		report = filepath.Join(Dir, name)
	}
	file, err := os.OpenFile(latest, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return report, err
	}
	// It stays in force after the table has closed, since a panic runs deferred
	// calls, Close among them, before it writes a word.
	return report, errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}

// prune makes room for one more report.
func prune(dir string) error {
	files, err := os.ReadDir(dir)
	files = slices.DeleteFunc(files, func(f os.DirEntry) bool { return !strings.HasPrefix(f.Name(), prefix) })
	for _, old := range files[:max(0, len(files)+1-Kept)] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, old.Name())))
	}
	return err
}
