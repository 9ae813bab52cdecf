from keras_offmask.cli.main import main

main()
