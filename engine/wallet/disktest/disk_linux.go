package disktest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

const (
	imageBytes = 512 << 20
	// EXT4_IOC_SHUTDOWN with EXT4_GOING_FLAGS_NOLOGFLUSH drops all that was not synced.
	ext4Shutdown, noLogFlush = 0x8004587d, 2
	immutableFlag            = 0x10 // FS_IMMUTABLE_FL
)

// Disk is a file system of a test's own. It is unmounted when the test ends.
type Disk struct {
	Dir string

	t      testing.TB
	source []string // mount's arguments
	device uint64   // of what was mounted; 0 while nothing is
}

// Ext4 mounts a new image on a loop device, or skips the test if it may not.
func Ext4(t testing.TB) *Disk {
	t.Helper()
	image := filepath.Join(t.TempDir(), "disk.img")
	err := errors.Join(os.WriteFile(image, nil, 0o600), os.Truncate(image, imageBytes), run("mkfs.ext4", "-q", image))
	if err != nil {
		t.Skipf("no ext4 image can be made here: %v", err)
	}
	// mount frees a loop device that it set up when the image is unmounted.
	return mount(t, "-t", "ext4", "-o", "loop", image)
}

// Small mounts a tmpfs of 48 MB, or skips the test if it may not.
func Small(t testing.TB) *Disk {
	t.Helper()
	return mount(t, "-t", "tmpfs", "-o", "size=48m", "tmpfs")
}

func mount(t testing.TB, source ...string) *Disk {
	t.Helper()
	d := &Disk{Dir: t.TempDir(), t: t, source: source}
	if err := d.mount(); err != nil {
		t.Skipf("this test mounts a file system, which needs root and a kernel that allows it: %v", err)
	}
	t.Cleanup(d.unmount)
	return d
}

func run(program string, args ...string) error {
	if said, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		return errors.New(strings.TrimSpace(err.Error() + ": " + string(said)))
	}
	return nil
}

func (d *Disk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *Disk) mount() error {
	if err := run("mount", append(d.source, d.Dir)...); err != nil {
		return err
	}
	var root unix.Stat_t
	err := unix.Stat(d.Dir, &root)
	d.device = root.Dev
	return err
}

func (d *Disk) unmount() {
	if d.device == 0 {
		return
	}
	// A table that ran in this process has left its crash report open.
	d.must(debug.SetCrashOutput(nil, debug.CrashOptions{}))
	if err := unix.Unmount(d.Dir, 0); err != nil {
		d.must(errors.Join(err, unix.Unmount(d.Dir, unix.MNT_DETACH)))
	}
	d.device = 0
}

// open returns a file only if it lies on the file system that this Disk
// mounted, since what is done to it next would ruin the machine's own.
func (d *Disk) open(path string, flag int) *os.File {
	d.t.Helper()
	file, err := os.OpenFile(path, flag, 0o600)
	d.must(err)
	var inside, outside unix.Stat_t
	err = errors.Join(unix.Fstat(int(file.Fd()), &inside), unix.Stat(filepath.Dir(d.Dir), &outside))
	if err != nil || d.device == 0 || inside.Dev != d.device || inside.Dev == outside.Dev {
		file.Close()
		d.t.Fatalf("%s is not on this test's own file system (%v)", path, err)
	}
	return file
}

// CutPower loses whatever was not synced. Every write fails until PowerOn.
func (d *Disk) CutPower() {
	d.t.Helper()
	root := d.open(d.Dir, os.O_RDONLY)
	defer root.Close()
	d.must(unix.IoctlSetPointerInt(int(root.Fd()), ext4Shutdown, noLogFlush))
}

// PowerOn mounts the disk again, as the next boot would.
func (d *Disk) PowerOn() {
	d.t.Helper()
	d.unmount()
	d.must(d.mount())
}

// Fill takes all free room, and returns a function that gives it back.
func (d *Disk) Fill() (free func()) {
	d.t.Helper()
	filler := d.open(filepath.Join(d.Dir, "filler"), os.O_WRONLY|os.O_CREATE|os.O_APPEND)
	defer filler.Close()
	var err error
	for block := make([]byte, 1<<16); err == nil; {
		_, err = filler.Write(block)
	}
	if !errors.Is(err, unix.ENOSPC) {
		d.t.Fatal(err)
	}
	return func() { d.must(os.Remove(filler.Name())) }
}

// Remount makes the disk read-only or writable. No file may be open for writing.
func (d *Disk) Remount(readOnly bool) {
	d.t.Helper()
	d.must(errors.Join(d.open(d.Dir, os.O_RDONLY).Close(), debug.SetCrashOutput(nil, debug.CrashOptions{})))
	flags := uintptr(unix.MS_REMOUNT)
	if readOnly {
		flags |= unix.MS_RDONLY
	}
	d.must(unix.Mount("", d.Dir, "", flags, ""))
}

// Protect makes a file on ext4 refuse writes, even from a program that has it
// open, and returns a function that lets it take them again.
func (d *Disk) Protect(path string) (release func()) {
	d.t.Helper()
	toggle := func() {
		file := d.open(path, os.O_RDONLY)
		defer file.Close()
		flags, err := unix.IoctlGetUint32(int(file.Fd()), unix.FS_IOC_GETFLAGS)
		d.must(err)
		d.must(unix.IoctlSetPointerInt(int(file.Fd()), unix.FS_IOC_SETFLAGS, int(flags^immutableFlag)))
	}
	toggle()
	return toggle
}
