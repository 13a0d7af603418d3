package disktest

import (
	"io/fs"
	"path/filepath"
	"testing"
)

// MustBePrivate fails the test if anyone but its owner may use a file, or anything in a folder.
func MustBePrivate(t testing.TB, root string) {
	t.Helper()
	err := filepath.Walk(root, func(path string, file fs.FileInfo, err error) error {
		if err == nil && file.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, file.Mode())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
