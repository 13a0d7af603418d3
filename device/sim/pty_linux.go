package sim

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/creack/pty"
	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// terminal is a pseudo-terminal. It keeps the driver's end open too, or the
// device's end would fail whenever no driver is connected.
type terminal struct {
	device *os.File
	port   *os.File
	portFD int
	link   string
	busy   bool
}

func openTerminal(link string, faults Fault) (wire, error) {
	if _, err := os.Lstat(link); err == nil {
		// Only the name that a killed simulator left behind may be replaced.
		if target, _ := os.Readlink(link); !strings.HasPrefix(target, "/dev/pts/") {
			return nil, fmt.Errorf("%s exists and is not a link to a pseudo-terminal: choose another name", link)
		}
	}
	blocking, port, err := pty.Open()
	if err != nil {
		return nil, err
	}
	defer blocking.Close()
	// Deadlines need a file that was non-blocking when Go first saw it.
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		port.Close()
		return nil, err
	}
	err = unix.SetNonblock(fd, true)
	t := &terminal{os.NewFile(uintptr(fd), blocking.Name()), port, int(port.Fd()), link, faults.Has(Busy)}
	if err = errors.Join(err, t.prepare(faults)); err == nil && link != "" {
		err = renameio.Symlink(port.Name(), link)
	}
	if err != nil {
		t.device.Close()
		port.Close()
		return nil, err
	}
	return t, nil
}

func (t *terminal) prepare(faults Fault) error {
	_, err := term.MakeRaw(t.portFD)
	if faults.Has(Busy) {
		err = errors.Join(err, unix.Flock(t.portFD, unix.LOCK_EX), unix.IoctlSetInt(t.portFD, unix.TIOCEXCL, 0))
	}
	if faults.Has(Denied) {
		err = errors.Join(err, t.port.Chmod(0))
	}
	return err
}

func (t *terminal) path() string { return t.port.Name() }

func (t *terminal) read(b []byte, patience time.Duration) (int, error) {
	if err := t.device.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return 0, err
	}
	n, err := t.device.Read(b)
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return n, err
	}
	if t.busy {
		return 0, nil
	}
	// A real port forgets a killed driver's exclusive use at its last close,
	// which this one never reaches.
	return 0, unix.IoctlSetInt(t.portFD, unix.TIOCNXCL, 0)
}

// write loses what nobody reads, as a wire does.
func (t *terminal) write(b []byte) {
	if t.device.SetWriteDeadline(time.Now().Add(tick)) == nil {
		_, _ = t.device.Write(b)
	}
}

// hold stops the flow at once, as a USB device does. Left to itself a
// pseudo-terminal would first swallow minutes of traffic.
func (t *terminal) hold(on bool) error {
	if on {
		return unix.IoctlSetInt(t.portFD, unix.TCXONC, unix.TCOOFF)
	}
	return unix.IoctlSetInt(t.portFD, unix.TCXONC, unix.TCOON)
}

// cut takes the name away first, so that it never leads to a stranger's terminal.
func (t *terminal) cut() {
	os.Remove(t.link)
	t.device.Close()
}

func (t *terminal) close() { t.port.Close() }
