package wallet

// WithMigration runs work as a later version of the program, whose schema has one more step.
func WithMigration(step string, work func()) {
	defer func(now []string) { migrations = now }(migrations)
	migrations = append(migrations[:len(migrations):len(migrations)], step)
	work()
}
