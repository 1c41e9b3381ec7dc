package main

func Example() {
	main()
	// Output: found _ _ è _ e   _ _ _ _ é e
}
