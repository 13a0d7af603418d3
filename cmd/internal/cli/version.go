package cli

import "runtime/debug"

// Release is the version of both programs.
const Release = "0.1.0"

// commit is set by the Makefile. Other builds have it from the Go toolchain, if at all.
var commit string

// Version is the release and the commit that it was built from.
func Version() string {
	built := commit
	if info, ok := debug.ReadBuildInfo(); ok && built == "" {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				built = setting.Value
			}
		}
	}
	if built == "" {
		return Release
	}
	return Release + " (commit " + built + ")"
}
