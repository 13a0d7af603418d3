package device

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/user"
	"strconv"

	"golang.org/x/sys/unix"
)

// selectLimit keeps the serial library's descriptors inside the 1,024 that its
// call to select can name; past them it panics.
const selectLimit = 1000

// claim takes the advisory lock that terminal programs use. The serial library's
// own exclusion does not hold against root.
func claim(path string) (io.Closer, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Mode()&fs.ModeCharDevice == 0 {
		return nil, errors.New("it is not a device")
	}
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), path)
	if err = unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB); err == nil && fd > selectLimit {
		err = errors.New("the program has too many files open")
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

func stateOf(err error) State {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, unix.ENODEV), errors.Is(err, unix.ENXIO), errors.Is(err, unix.EIO):
		return Missing
	case errors.Is(err, unix.EBUSY), errors.Is(err, unix.EWOULDBLOCK):
		return Busy
	case errors.Is(err, fs.ErrPermission):
		return Denied
	}
	return Unusable
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// groupOf names the group that owns a port: dialout on Debian, uucp on some others.
func groupOf(path string) string {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) == nil && stat.Gid != 0 {
		if group, err := user.LookupGroupId(strconv.Itoa(int(stat.Gid))); err == nil {
			return group.Name
		}
	}
	return "dialout"
}
