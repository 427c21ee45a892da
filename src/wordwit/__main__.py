from wordwit.cli.main import main

main()
