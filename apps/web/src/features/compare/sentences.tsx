import styles from "./compare.module.css";

export function Sentences({ of }: { of: string[] }) {
  return (
    <ul className={styles.sentences}>
      {of.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
