package device

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// claimed is a second descriptor of the port, which Go's poller can watch.
type claimed = *os.File

// Listen waits for bytes. It returns none, and no error, once ctx has ended.
//
// The serial library's own Read holds a thread in select, which cannot be
// interrupted safely, keeps an idle table's runtime awake, and panics on a
// descriptor past 1,023.
func (p *Port) Listen(ctx context.Context, into []byte) (int, error) {
	if err := p.claim.SetReadDeadline(time.Time{}); err != nil {
		return 0, err
	}
	defer context.AfterFunc(ctx, func() { _ = p.claim.SetReadDeadline(time.Now()) })() // fails only once closed
	n, err := p.claim.Read(into)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = nil
	}
	return n, err
}

// claim takes the advisory lock that terminal programs use. The serial library's
// own exclusion does not hold against root.
func claim(path string) (claimed, error) {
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
	if err := unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB); err != nil {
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
