//go:build !linux

package screentest

import "os/exec"

func endWithParent(*exec.Cmd) {}
