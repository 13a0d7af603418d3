//go:build unix

package wallet

import (
	"os"
	"syscall"
)

// giveToOwner hands a file that root has made to the data folder's owner, who
// could not otherwise open a table that was restored with sudo.
func giveToOwner(path, dir string) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if owner := info.Sys().(*syscall.Stat_t); os.Geteuid() == 0 && owner.Uid != 0 {
		return os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
	return nil
}
