pays = Cada repetido da además { $bonus }
