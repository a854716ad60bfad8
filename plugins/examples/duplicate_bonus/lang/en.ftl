pays = Each duplicate also pays { $bonus }
