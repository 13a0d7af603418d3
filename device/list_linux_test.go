package device

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestPortsAreListedFromSysfsAlone(t *testing.T) {
	root := t.TempDir()
	at := func(path string) string { return filepath.Join(root, path) }
	const usb = "sys/devices/usb1/1-2"
	for path, content := range map[string]string{
		usb + "/idVendor": "0403\n", usb + "/idProduct": "6001\n", usb + "/manufacturer": "FTDI\n",
		usb + "/product": "FT232R\x1b UART\n", usb + "/serial": "A50285BI\n", usb + "/1-2:1.0/ttyUSB0/uevent": "",
		"sys/devices/platform/uart/uevent": "", "sys/class/tty/ttyS0/type": "4\n", "sys/class/tty/ttyS1/type": "0\n",
		"sys/class/tty/tty1/dev": "", "sys/class/tty/ttyUSB0/dev": "", "dev/ttyUSB0": "",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(at(path)), 0o700), os.WriteFile(at(path), []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{
		"sys/class/tty/ttyUSB0/device": usb + "/1-2:1.0/ttyUSB0", usb + "/1-2:1.0/ttyUSB0/driver": "sys/bus/ftdi_sio",
		"sys/class/tty/ttyS0/device": "sys/devices/platform/uart", "sys/class/tty/ttyS1/device": "sys/devices/platform/uart",
		"dev/serial/by-id/usb-FTDI": "dev/ttyUSB0", "dev/serial/by-path/pci-1": "dev/ttyUSB0",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(at(link)), 0o700), os.Symlink(at(target), at(link))); err != nil {
			t.Fatal(err)
		}
	}
	got, err := portsUnder(root)
	want := []PortInfo{
		{Path: at("dev/ttyS0")},
		{at("dev/ttyUSB0"), at("dev/serial/by-id/usb-FTDI"), "0403:6001", "FTDI", "FT232R UART", "A50285BI", "ftdi_sio"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}
