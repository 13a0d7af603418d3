//go:build unix

package durable

import "syscall"

// FreeBytes is the room left for this user on the disk that holds dir.
func FreeBytes(dir string) (int64, error) {
	var stat syscall.Statfs_t
	err := syscall.Statfs(dir, &stat)
	return int64(stat.Bavail * uint64(stat.Bsize)), err
}
