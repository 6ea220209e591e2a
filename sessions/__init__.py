from characters import moved

moved.install()
