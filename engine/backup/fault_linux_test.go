package backup_test

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"roulette/engine/backup"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
	"roulette/engine/wallet/wallettest"
)

func TestSoakBackup(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		disktest.Must(os.MkdirAll(args[0], 0o700))
		for {
			path := filepath.Join(args[0], rand.Text()+backup.Ending)
			_, err := backup.Write(t.Context(), args[1], path, nil)
			disktest.Must(err)
			fmt.Println(path)
		}
	}
	j := wallettest.Eventful(t, 1)
	disktest.Ordeal{
		Within: 20 * time.Millisecond,
		Start:  func(t *testing.T, dir string, _ []string) *exec.Cmd { return disktest.Child(t, dir, j.Dir) },
		Check: func(t *testing.T, dir string, told []string) {
			named, _ := filepath.Glob(filepath.Join(dir, "*"+backup.Ending))
			for _, path := range slices.Compact(slices.Sorted(slices.Values(append(named, told...)))) {
				if report, err := backup.Check(t.Context(), path, nil); err != nil || report.Head != j.State.Head {
					t.Errorf("%s: %v", path, err)
				}
			}
		},
	}.Run(t)
}

// Each restore sets the one before aside, so every epoch that was acknowledged must still be somewhere.
func TestSoakRestore(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		for {
			restored, err := backup.Restore(t.Context(), args[0], args[1], nil)
			disktest.Must(err)
			fmt.Println(restored.Books.Epoch)
		}
	}
	path := backUp(t, wallettest.Eventful(t, 1).Dir)
	disktest.Ordeal{
		Within: 30 * time.Millisecond,
		Start:  func(t *testing.T, dir string, _ []string) *exec.Cmd { return disktest.Child(t, dir, path) },
		Check: func(t *testing.T, dir string, told []string) {
			if !wallet.Exists(dir) && len(told) == 0 {
				return
			}
			epochs := []string{epochOf(t, dir)} // This finishes a swap, so it comes before the listing.
			audited(t, dir)
			aside, _ := filepath.Glob(filepath.Join(dir, "set-aside-*"))
			for _, old := range aside {
				epochs = append(epochs, epochOf(t, old))
			}
			for _, epoch := range told {
				if !slices.Contains(epochs, epoch) {
					t.Errorf("the journal of epoch %s is lost", epoch)
				}
			}
		},
	}.Run(t)
}

func epochOf(t *testing.T, dir string) string {
	w, state, err := wallet.Open(dir)
	must(t, err)
	must(t, w.Close())
	return string(state.Books.Epoch)
}

func TestABackupNeverFillsADisk(t *testing.T) {
	disk := disktest.Small(t)
	j, path := wallettest.New(t, 1), filepath.Join(disk.Dir, "table.backup")
	free := disk.Fill()
	must(t, os.Truncate(filepath.Join(disk.Dir, "filler"), 40<<20))
	_, err := backup.Write(t.Context(), j.Dir, path, nil)
	fails(t, err, "is too full")
	free()
	_, err = backup.Write(t.Context(), j.Dir, path, nil)
	must(t, err)
}

func TestRootRestoresForTheFoldersOwner(t *testing.T) {
	const owner = 4242
	dir := t.TempDir()
	if err := os.Chown(dir, owner, owner); err != nil {
		t.Skipf("this test needs root: %v", err)
	}
	_, err := backup.Restore(t.Context(), dir, backUp(t, wallettest.New(t, 1).Dir), nil)
	must(t, err)
	must(t, filepath.Walk(dir, func(path string, file fs.FileInfo, err error) error {
		if err == nil && file.Sys().(*syscall.Stat_t).Uid != owner {
			t.Errorf("%s is not the owner's", path)
		}
		return err
	}))
}
