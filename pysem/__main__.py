from pysem.cli import main

main()
