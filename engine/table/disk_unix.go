//go:build unix

package table

import "syscall"

// freeBytes is the room left for this user on the disk that holds dir.
func freeBytes(dir string) (int64, error) {
	var stat syscall.Statfs_t
	err := syscall.Statfs(dir, &stat)
	return int64(stat.Bavail * uint64(stat.Bsize)), err
}
