pays = Cada repetido também rende { $bonus }
