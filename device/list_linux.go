package device

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// Ports lists the machine's serial ports without opening any. The serial
// library's own listing opens each built-in port and changes its speed.
func Ports() ([]PortInfo, error) { return portsUnder("/") }

func portsUnder(root string) ([]PortInfo, error) {
	class := filepath.Join(root, "sys/class/tty")
	entries, err := os.ReadDir(class)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	ports := []PortInfo{}
	for _, entry := range entries {
		hardware, err := filepath.EvalSymlinks(filepath.Join(class, entry.Name(), "device"))
		// Consoles have no hardware, and type 0 is a socket that the board does not have.
		if err != nil || attribute(filepath.Join(class, entry.Name()), "type") == "0" {
			continue
		}
		port := PortInfo{Path: filepath.Join(root, "dev", entry.Name())}
		port.Stable = aliasUnder(root, port.Path)
		if driver, err := os.Readlink(filepath.Join(hardware, "driver")); err == nil {
			port.Driver = filepath.Base(driver)
		}
		for dir := hardware; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if vendor := attribute(dir, "idVendor"); vendor != "" {
				port.USB = vendor + ":" + attribute(dir, "idProduct")
				port.Manufacturer, port.Product = attribute(dir, "manufacturer"), attribute(dir, "product")
				port.Serial = attribute(dir, "serial")
				break
			}
		}
		ports = append(ports, port)
	}
	return ports, nil
}

// attribute reads a value that a USB device chose, so control codes are left out.
func attribute(dir, name string) string {
	value, _ := os.ReadFile(filepath.Join(dir, name)) // most attributes are optional
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, string(value)))
}

// aliasUnder finds udev's name for a port: by the device's identity, or else by the socket that it is in.
func aliasUnder(root, path string) string {
	for _, dir := range []string{"dev/serial/by-id", "dev/serial/by-path"} {
		aliases, _ := os.ReadDir(filepath.Join(root, dir)) // absent while nothing is plugged in
		for _, entry := range aliases {
			alias := filepath.Join(root, dir, entry.Name())
			if target, err := filepath.EvalSymlinks(alias); err == nil && target == path {
				return alias
			}
		}
	}
	return ""
}

// systemRoot is where udev's names are looked for. Tests move it.
var systemRoot = "/"

// stableName swaps a kernel name such as /dev/ttyUSB0 for one that survives replugging.
func stableName(path string) string {
	return PortInfo{Path: path, Stable: aliasUnder(systemRoot, path)}.Name()
}
